package io.platen.internal.structure;

import io.platen.internal.layout.Section;
import io.platen.internal.layout.Section.Part;
import io.platen.internal.layout.Section.Role;
import io.platen.internal.layout.Structure;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A structure, laid out as places and the moves between them. All threads share one. */
final class Outline {
  private final List<Place> places = new ArrayList<>();
  private final List<List<Place>> placesOfType = new ArrayList<>();
  private int deepest;

  private Outline(Schema schema, Structure structure) {
    schema.types().forEach(type -> placesOfType.add(new ArrayList<>()));
    var file = new Node(structure.file(), null, -1);
    places.add(new Place(0, file, -1, null));
    addPlaces(file);
  }

  static Outline of(Schema schema, Structure structure) {
    return schema.layout().compiled(Outline.class, () -> new Outline(schema, structure));
  }

  private void addPlaces(Node node) {
    deepest = Math.max(deepest, node.depth());
    List<Part> parts = node.section().parts();
    for (int i = 0; i < parts.size(); i++) {
      for (RecordType type : parts.get(i).records()) {
        var place = new Place(places.size(), node, i, type);
        places.add(place);
        placesOfType.get(type.index()).add(place);
      }
      for (Section group : parts.get(i).groups()) {
        addPlaces(new Node(group, node, i));
      }
    }
  }

  /** The first is the start of a file. */
  List<Place> places() {
    return places;
  }

  int levels() {
    return deepest + 1;
  }

  Ways ways(Place from, RecordType type) {
    @Nullable Ways[] known = from.ways;
    Ways ways = type.index() < known.length ? known[type.index()] : null;
    return ways == null ? findWays(from, type) : ways;
  }

  private Ways findWays(Place from, RecordType type) {
    List<Move> moves = new ArrayList<>();
    for (int level = from.openDepth(); level >= 0; level--) {
      for (Place to : placesOfType.get(type.index())) {
        boolean shared = to.depth >= level && to.nodes[level] == from.nodes[level];
        // A group's header always begins a new group.
        if (shared && !(level > 0 && to.depth == level && to.role == Role.HEADER)) {
          moves.add(Move.of(from, to, level));
        }
      }
    }
    moves.sort(Comparator.comparingInt(Move::cost));
    Ways ways = Ways.of(moves);
    @Nullable Ways[] known = from.ways;
    known = known.length == 0 ? new Ways[placesOfType.size()] : known;
    known[type.index()] = ways;
    from.ways = known;
    return ways;
  }

  /** The outermost depth at which a header could rightly come next; past the deepest if at none. */
  int nextHeaderDepth(Place from) {
    return places.stream()
        .filter(place -> place.role == Role.HEADER && place.depth > 0)
        .flatMap(place -> ways(from, Objects.requireNonNull(place.type)).all().stream())
        .filter(move -> move.cost() == 0 && move.limit() != 1)
        .mapToInt(move -> move.level() + 1)
        .min()
        .orElse(levels());
  }
}
