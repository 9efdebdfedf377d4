package io.platen.copybook;

import io.platen.draft.DraftException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One record type: the alternatives that apply together, and the tests that select them. */
record Variant(List<Item> chosen, List<KeyBytes> tests) {
  private static final int MAX_TYPES = 1000;

  /** Returns each possible combination of the choices, in the order in which to try them. */
  static List<Variant> allOf(List<Choice> choices) {
    Map<Item, List<Choice>> byArea =
        choices.stream()
            .sorted(Comparator.comparing(choice -> choice.test() == null))
            .collect(
                Collectors.groupingBy(
                    choice -> choice.alternative().area.get(0),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Item> outermostFirst = new ArrayList<>(byArea.keySet());
    outermostFirst.sort(Comparator.comparing(first -> first.lineage().count()));
    List<Variant> variants = List.of(new Variant(List.of(), List.of()));
    for (Item first : outermostFirst) {
      List<Choice> ofArea = byArea.getOrDefault(first, List.of());
      if (ofArea.stream().filter(choice -> choice.test() == null).count() > 1) {
        throw first.mistake("has several alternatives that are selected without a value");
      }
      variants = variants.stream().flatMap(variant -> variant.split(ofArea).stream()).toList();
      if (variants.size() > MAX_TYPES) {
        throw new DraftException("the selections combine into more than 1,000 record types");
      }
    }
    return variants;
  }

  Optional<Item> choiceIn(List<Item> area) {
    return chosen.stream().filter(item -> item.area.get(0) == area.get(0)).findFirst();
  }

  /** Tells whether an item is not ruled out by the choice of another alternative. */
  boolean has(Item item) {
    return item.lineage().allMatch(at -> choiceIn(at.area).orElse(at) == at);
  }

  String name() {
    return chosen.stream().map(Item::fieldName).collect(Collectors.joining("__"));
  }

  private List<Variant> split(List<Choice> choices) {
    Item group = choices.get(0).alternative().parent;
    if (group != null && !has(group)) {
      return List.of(this);
    }
    List<Variant> parts = new ArrayList<>();
    for (Choice choice : merged(choices)) {
      KeyBytes test = choice.test();
      List<KeyBytes> both = test == null ? tests : testsWith(test);
      if (both.stream().noneMatch(match -> match.hex().isEmpty())) {
        // To choose an item is to choose the alternatives that it lies in.
        List<Item> all = new ArrayList<>(chosen);
        choice
            .alternative()
            .lineage()
            .filter(item -> item.area.size() > 1 && !chosen.contains(item))
            .forEach(item -> all.add(chosen.size(), item));
        parts.add(new Variant(all, both));
        if (both.equals(tests)) {
          return parts;
        }
      }
    }
    // A record of a known type stays one, though no value settles an area inside it.
    return tests.isEmpty() ? parts : with(parts, this);
  }

  /** Makes one choice of {@code A=ITEM, B=ITEM}, and refuses a value that selects two items. */
  private static List<Choice> merged(List<Choice> choices) {
    List<Choice> merged = new ArrayList<>();
    for (Choice choice : choices) {
      KeyBytes test = choice.test();
      boolean joined = false;
      for (int i = 0; i < merged.size() && test != null; i++) {
        Item earlier = merged.get(i).alternative();
        KeyBytes other = merged.get(i).test();
        if (other == null || !other.testsSameBytesAs(test)) {
          continue;
        }
        if (earlier == choice.alternative()) {
          List<String> hex =
              Stream.concat(other.hex().stream(), test.hex().stream()).distinct().toList();
          merged.set(i, new Choice(earlier, new KeyBytes(test.offset(), hex)));
          joined = true;
        } else if (other.hex().stream().anyMatch(test.hex()::contains)) {
          throw choice.alternative().mistake("is selected by the same value as " + earlier.name);
        }
      }
      if (!joined) {
        merged.add(choice);
      }
    }
    return merged;
  }

  private List<KeyBytes> testsWith(KeyBytes test) {
    if (tests.stream().noneMatch(test::testsSameBytesAs)) {
      return with(tests, test);
    }
    return tests.stream()
        .map(
            old ->
                old.testsSameBytesAs(test)
                    ? new KeyBytes(
                        old.offset(), old.hex().stream().filter(test.hex()::contains).toList())
                    : old)
        .toList();
  }

  private static <T> List<T> with(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
