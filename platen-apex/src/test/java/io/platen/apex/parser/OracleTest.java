package io.platen.apex.parser;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.univocity.parsers.fixed.FieldAlignment;
import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthParserSettings;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Random layouts and records, read by the parsers that ours replaces. The generator keeps to where
 * they are right: no digit as padding, and no padding character inside a value.
 */
class OracleTest {
  private static final List<String> ALIGNMENTS = List.of("left", "right", "centre");
  private static final String PATTERN = "dd MMM yyyy HH:mm:ss";

  public static class Everything {
    public String text = "unset";
    public String more;
    public int whole = -1;
    public Long big;
    public Short small;
    public double real;
    public Float single;
    public Boolean flag;
    public Character letter;
    public Date when;
  }

  private record Kind(String name, String keys, int width, Function<Random, Object> value) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind("text", "type:'String'", 9, OracleTest::words),
          new Kind("more", "type:'String'", 9, OracleTest::words),
          new Kind("whole", "type:'Integer'", 11, random -> random.nextInt() >> random.nextInt(32)),
          new Kind("big", "type:'Long'", 20, random -> random.nextLong() >> random.nextInt(64)),
          new Kind("small", "type:'Short'", 6, random -> random.nextInt(80_000) - 40_000),
          new Kind("real", "type:'Double'", 24, OracleTest::real),
          new Kind("single", "type:'Float'", 15, random -> random.nextInt(2_000_000) / 100f),
          new Kind(
              "flag",
              "type:'Boolean',trueValue:'yes',falseValue:'no'",
              3,
              random -> List.of("yes", "NO", "Yes", "no").get(random.nextInt(4))),
          new Kind("letter", "type:'Character'", 1, random -> (char) ('A' + random.nextInt(26))),
          new Kind("when", "type:'Date',format:'" + PATTERN + "'", 20, OracleTest::noon));

  private record Column(Kind kind, int width, char padding, String alignment) {
    String json() {
      return String.format(
          Locale.ROOT,
          "{name:'%s',%s,length:%d,padding:'%c',alignment:'%s'}",
          kind.name,
          kind.keys,
          width,
          padding,
          alignment);
    }

    String cell(Random random) {
      int dice = random.nextInt(40);
      String text = dice < 3 ? "" : dice == 3 ? "?" : kind.value.apply(random).toString();
      int spare = width - text.length();
      int before = alignment.equals("left") ? 0 : alignment.equals("right") ? spare : spare / 2;
      String pad = String.valueOf(padding);
      return pad.repeat(before) + text + pad.repeat(spare - before);
    }
  }

  private static String words(Random random) {
    return IntStream.range(0, 1 + random.nextInt(9))
        .mapToObj(i -> String.valueOf("abcXYZ019 .,-".charAt(random.nextInt(13))))
        .collect(Collectors.joining())
        .strip();
  }

  private static Object real(Random random) {
    return random.nextBoolean()
        ? random.nextInt(1_000_000) / 1000.0
        : random.nextGaussian() * Math.pow(10, random.nextInt(60) - 30);
  }

  /** In the middle of the day, which no zone skips or repeats. */
  private static String noon(Random random) {
    return LocalDateTime.of(1975, 1, 1, 12, 0)
        .plusDays(random.nextInt(20_000))
        .plusSeconds(random.nextInt(7200))
        .format(DateTimeFormatter.ofPattern(PATTERN, Locale.US));
  }

  private static List<Column> layout(List<Kind> kinds, Random random) {
    return kinds.stream()
        .map(
            kind ->
                new Column(
                    kind,
                    kind.width + random.nextInt(4),
                    " _*".charAt(random.nextInt(3)),
                    ALIGNMENTS.get(random.nextInt(3))))
        .toList();
  }

  private static String schema(List<Column> columns) {
    return Rig.schema(columns.stream().map(Column::json).collect(Collectors.joining(",")));
  }

  private static String record(List<Column> columns, Random random) {
    return columns.stream().map(column -> column.cell(random)).collect(Collectors.joining());
  }

  @Test
  void agreesWithMalharOnValuesAndOnWhichRecordsAreBad() {
    Locale machine = Locale.getDefault();
    Locale.setDefault(Locale.US);
    try {
      int bad = IntStream.range(0, 25).map(OracleTest::compareWithMalhar).sum();
      assertThat(bad).isBetween(200, 1500);
    } finally {
      Locale.setDefault(machine);
    }
  }

  private static int compareWithMalhar(int seed) {
    var random = new Random(seed);
    List<Kind> kinds = new ArrayList<>(KINDS);
    Collections.shuffle(kinds, random);
    List<Column> columns = layout(kinds.subList(0, 3 + random.nextInt(8)), random);
    Rig ours = Rig.of(schema(columns), Everything.class);

    var malhar = new com.datatorrent.contrib.parser.FixedWidthParser();
    List<Object> emitted = new ArrayList<>();
    malhar.parsedOutput.setSink(Rig.sink(emitted::add));
    malhar.out.setSink(Rig.sink(emitted::add));
    malhar.setJsonSchema(schema(columns));
    malhar.setClazz(Everything.class);
    malhar.setup(null);
    malhar.activate(null);

    int bad = 0;
    for (int i = 0; i < 100; i++) {
      String record = record(columns, random);
      emitted.clear();
      malhar.in.process(record.getBytes(US_ASCII));
      ours.send(record);
      List<Object> ourTuples = new ArrayList<>(ours.maps);
      ourTuples.addAll(ours.objects);
      assertThat(ourTuples)
          .as("seed %d: [%s] %s", seed, record, schema(columns))
          .usingRecursiveComparison()
          .isEqualTo(emitted);
      bad += ours.errors.size();
    }
    return bad;
  }

  @Test
  void cutsAndTrimsTextAsUnivocityDoes() {
    for (int seed = 0; seed < 40; seed++) {
      var random = new Random(seed);
      List<Column> columns =
          layout(
              IntStream.range(0, 2 + random.nextInt(30))
                  .mapToObj(i -> new Kind("t" + i, "type:'String'", 9, OracleTest::words))
                  .toList(),
              random);
      var fields = new FixedWidthFields();
      for (Column column : columns) {
        String alignment = column.alignment.replace("centre", "center").toUpperCase(Locale.ROOT);
        fields.addField(column.width, FieldAlignment.valueOf(alignment), column.padding);
      }
      var univocity =
          new com.univocity.parsers.fixed.FixedWidthParser(new FixedWidthParserSettings(fields));
      Rig ours = Rig.of(schema(columns), null);
      for (int i = 0; i < 50; i++) {
        String record = record(columns, random);
        if (!record.isBlank()) {
          var map = ours.map(record);
          assertThat(columns.stream().map(column -> map.get(column.kind.name)))
              .as("seed %d: [%s]", seed, record)
              .isEqualTo(Arrays.asList(univocity.parseLine(record)));
        }
      }
    }
  }
}
