package io.platen.benchmarks.data;

import static io.platen.schema.FieldType.BOOLEAN;
import static io.platen.schema.FieldType.CHARACTER;
import static io.platen.schema.FieldType.DATE;
import static io.platen.schema.FieldType.DOUBLE;
import static io.platen.schema.FieldType.INTEGER;
import static io.platen.schema.FieldType.LONG;
import static io.platen.schema.FieldType.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The workloads. Values and their lengths are random, and avoid what a peer would read wrongly. */
public final class Workloads {
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  private static final String EUROPEAN = LETTERS + "éñøŁž";
  private static final String JAPANESE = "ｱｲｳｴｵｶｷｸｹｺあいうえお東京大阪山田川本";

  private Workloads() {}

  /** The record of Malhar's manual: 11 fields, 70 bytes. */
  public static Workload ad() {
    return new Workload(
        "ad",
        List.of(
            // Malhar strips a zero from the end of a zero-padded number.
            Column.of("adId", INTEGER, 3, r -> r.nextInt(100) * 10 + 1 + r.nextInt(9))
                .padded('0')
                .alignedRight(),
            Column.of("campaignId", INTEGER, 3, r -> r.nextInt(1000)),
            text("adName", 10, 3, LETTERS).padded('_').alignedRight(),
            Column.of("bidPrice", DOUBLE, 3, r -> r.nextInt(100) / 10.0).padded('_'),
            date("startDate", "yyyy-MM-dd HH:mm:ss").padded('_'),
            date("endDate", "dd/MM/yyyy").padded('_'),
            Column.of("securityCode", LONG, 5, r -> (long) r.nextInt(100_000)).padded('_'),
            Column.of("active", BOOLEAN, 5, Random::nextBoolean)
                .formatted("true/false")
                .padded('_'),
            Column.of("optimized", BOOLEAN, 1, Random::nextBoolean).formatted("y/n").padded('_'),
            text("parentCampaign", 10, 3, LETTERS).padded('_'),
            Column.of("weatherTargeted", CHARACTER, 1, r -> r.nextBoolean() ? 'Y' : 'N')
                .padded('_')),
        Ad.class);
  }

  /**
   * Short, ASCII and with dates like the ad record, but otherwise unlike it: 9 fields, 77 bytes.
   */
  public static Workload shipment() {
    return shipment("shipment", "yyyyMMdd", "UTC");
  }

  public static Workload monthNames() {
    return shipment("month names", "dd-MMM-yyyy", "UTC");
  }

  public static Workload namedZone() {
    return shipment("named zone", "yyyyMMdd", "America/New_York");
  }

  private static Workload shipment(String name, String dayFormat, String zone) {
    List<Column> columns =
        List.of(
            Column.of("number", LONG, 10, r -> 1 + r.nextLong(9_000_000_000L)).alignedRight(),
            text("port", 5, 5, LETTERS),
            date("booked", dayFormat),
            date("loaded", "dd.MM.yyyy HH:mm"),
            date("due", dayFormat),
            Column.of("pieces", INTEGER, 4, r -> r.nextInt(2000)).alignedRight(),
            Column.of("weight", DOUBLE, 9, r -> r.nextInt(5_000_000) / 100.0).alignedRight(),
            text("consignee", 16, 4, LETTERS),
            Column.of("insured", BOOLEAN, 1, Random::nextBoolean).formatted("t/f"));
    return new Workload(name, columns, Shipment.class, UTF_8, zone);
  }

  /** 60 fields, 500 bytes, 36 of them numbers. */
  public static Workload wide() {
    return new Workload("wide", blocks(12), Wide.class);
  }

  public static Workload manyNulls() {
    return new Workload(
        "many nulls", blocks(12).stream().map(column -> column.nullIn(70)).toList(), Map.class);
  }

  public static Workload thousandFields() {
    return new Workload("1,000 fields", blocks(200), Map.class);
  }

  private static List<Column> blocks(int count) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      columns.add(text("code" + i, 4, 2, LETTERS));
      columns.add(
          Column.of("count" + i, INTEGER, 6, r -> r.nextInt(200_000) - 20_000).alignedRight());
      columns.add(
          Column.of("serial" + i, LONG, 10, r -> r.nextLong(3_000_000_000L)).alignedRight());
      columns.add(
          Column.of("rate" + i, DOUBLE, 9, r -> r.nextInt(10_000_000) / 100.0).alignedRight());
      columns.add(text("label" + i, i == count - 1 ? 20 : 12, 3, LETTERS));
    }
    return columns;
  }

  /** 9 fields, 110 characters; one letter in eleven is not ASCII. */
  public static Workload names() {
    return people("UTF-8 names", UTF_8, EUROPEAN);
  }

  public static Workload utf16() {
    return people("UTF-16", StandardCharsets.UTF_16LE, EUROPEAN);
  }

  public static Workload shiftJis() {
    return people("Shift_JIS", Charset.forName("Shift_JIS"), JAPANESE);
  }

  private static Workload people(String name, Charset charset, String letters) {
    List<Column> columns =
        List.of(
            Column.of("id", INTEGER, 8, r -> r.nextInt(100_000_000)).alignedRight(),
            text("given", 16, 3, letters),
            text("family", 20, 4, letters),
            text("street", 24, 8, letters),
            Column.of("house", INTEGER, 4, r -> 1 + r.nextInt(400)).alignedRight(),
            text("city", 18, 4, letters),
            text("country", 2, 2, LETTERS),
            Column.of("balance", DOUBLE, 10, r -> r.nextInt(10_000_000) / 100.0).alignedRight(),
            date("joined", "yyyyMMdd"));
    return new Workload(name, columns, Person.class, charset, "UTC");
  }

  /** 5 to 24 fields of any kind, width, padding and alignment. */
  public static Workload random(int seed) {
    var random = new Random(seed * 7919L);
    List<Column> columns = new ArrayList<>();
    for (int i = 5 + random.nextInt(20); i > 0; i--) {
      int width = 2 + random.nextInt(14);
      long bound = (long) Math.pow(10, width);
      Column column =
          switch (random.nextInt(6)) {
            case 0 -> Column.of("f" + i, LONG, width, r -> r.nextLong(bound));
            case 1 ->
                Column.of(
                    "f" + i,
                    INTEGER,
                    width,
                    r -> r.nextInt((int) Math.min(bound, Integer.MAX_VALUE)));
            case 2 ->
                Column.of("f" + i, DOUBLE, width + 6, r -> (r.nextInt(200_000) - 50_000) / 100.0);
            case 3 -> date("f" + i, random.nextBoolean() ? "MM/dd/yyyy" : "yyyyMMddHHmmss");
            default -> text("f" + i, 2 * width, 1, LETTERS);
          };
      column = column.padded(random.nextInt(4) == 0 ? '*' : ' ');
      columns.add(random.nextBoolean() ? column.alignedRight() : column);
    }
    return new Workload("random " + seed, columns, Map.class);
  }

  private static Column text(String name, int width, int shortest, String letters) {
    return Column.of(
        name,
        STRING,
        width,
        random -> {
          var text = new StringBuilder();
          for (int i = shortest + random.nextInt(width - shortest + 1); i > 0; i--) {
            text.append(letters.charAt(random.nextInt(letters.length())));
          }
          return text.toString();
        });
  }

  @SuppressWarnings("JavaUtilDate") // Malhar's type Date.
  private static Column date(String name, String format) {
    return Column.of(
            name,
            DATE,
            format.length(),
            random -> {
              LocalDateTime time =
                  LocalDate.of(2005, 1, 1).plusDays(random.nextInt(9000)).atStartOfDay();
              if (format.contains("HH")) {
                // Libraries differ on the hour that a change of clocks repeats.
                time =
                    time.plusMinutes(180 + random.nextInt(21 * 60))
                        .plusSeconds(format.contains("ss") ? random.nextInt(60) : 0);
              }
              return Date.from(time.atZone(ZoneId.systemDefault()).toInstant());
            })
        .formatted(format);
  }
}
