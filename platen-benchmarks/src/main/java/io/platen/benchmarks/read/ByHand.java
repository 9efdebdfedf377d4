package io.platen.benchmarks.read;

import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.data.Ad;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Person;
import io.platen.benchmarks.data.Shipment;
import io.platen.benchmarks.data.Wide;
import io.platen.benchmarks.data.Workload;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.time.LocalDate;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The yardsticks: code written for one layout, and the cost of only allocating its results. */
@SuppressWarnings("JavaUtilDate") // The POJOs have Malhar's type Date.
final class ByHand {
  /** Where a hand-written binder gets its values, by column. */
  private interface Fields {
    String text(int from, int to);

    long whole(int from, int to);

    double decimal(int from, int to);

    /** The columns of the year, month and day, and of the hour, minute and second or -1. */
    Date date(int year, int month, int day, int hour, int minute, int second);

    char character(int at);
  }

  private ByHand() {}

  /**
   * A BufferedReader, with numbers and dates by arithmetic in place. It checks less than Platen.
   */
  static Contender tuned(Workload workload) {
    byte[] file = workload.file(Contest.RECORDS);
    Function<Fields, Object> binder = binder(workload);
    return sink -> {
      var line = new Line();
      var reader =
          new BufferedReader(
              new InputStreamReader(new ByteArrayInputStream(file), workload.charset()), 1 << 16);
      for (String text = reader.readLine(); text != null; text = reader.readLine()) {
        line.text = text;
        sink.accept(binder.apply(line));
      }
    };
  }

  /** Parses nothing: builds the same objects from values that are already known. */
  static Contender floor(Workload workload) {
    var known = new Known(workload);
    Function<Fields, Object> binder = binder(workload);
    return sink -> {
      known.next = 0;
      for (int i = 0; i < Contest.RECORDS; i++) {
        sink.accept(binder.apply(known));
      }
    };
  }

  /** The same for hash maps, each of which is made with the room that it needs. */
  static Contender floorOfMaps(Workload workload) {
    var known = new Known(workload);
    Column[] columns = workload.columns().toArray(Column[]::new);
    return sink -> {
      known.next = 0;
      for (int i = 0; i < Contest.RECORDS; i++) {
        Map<String, Object> map = new HashMap<>(columns.length * 4 / 3 + 1);
        for (Column column : columns) {
          map.put(column.name(), known.boxed(column));
        }
        sink.accept(map);
      }
    };
  }

  private static Function<Fields, Object> binder(Workload workload) {
    Map<Class<?>, Function<Fields, Object>> binders =
        Map.of(
            Ad.class,
            ByHand::ad,
            Shipment.class,
            ByHand::shipment,
            Person.class,
            ByHand::person,
            Wide.class,
            ByHand::wide);
    return Objects.requireNonNull(binders.get(workload.pojo()));
  }

  private static Ad ad(Fields f) {
    var ad = new Ad();
    ad.adId = (int) f.whole(0, 3);
    ad.campaignId = (int) f.whole(3, 6);
    ad.adName = f.text(6, 16);
    ad.bidPrice = f.decimal(16, 19);
    ad.startDate = f.date(19, 24, 27, 30, 33, 36);
    ad.endDate = f.date(44, 41, 38, -1, -1, -1);
    ad.securityCode = f.whole(48, 53);
    ad.active = f.character(53) == 't';
    ad.optimized = f.character(58) == 'y';
    ad.parentCampaign = f.text(59, 69);
    ad.weatherTargeted = f.character(69);
    return ad;
  }

  private static Shipment shipment(Fields f) {
    var shipment = new Shipment();
    shipment.number = f.whole(0, 10);
    shipment.port = f.text(10, 15);
    shipment.booked = f.date(15, 19, 21, -1, -1, -1);
    shipment.loaded = f.date(29, 26, 23, 34, 37, -1);
    shipment.due = f.date(39, 43, 45, -1, -1, -1);
    shipment.pieces = (int) f.whole(47, 51);
    shipment.weight = f.decimal(51, 60);
    shipment.consignee = f.text(60, 76);
    shipment.insured = f.character(76) == 't';
    return shipment;
  }

  private static Person person(Fields f) {
    var person = new Person();
    person.id = (int) f.whole(0, 8);
    person.given = f.text(8, 24);
    person.family = f.text(24, 44);
    person.street = f.text(44, 68);
    person.house = (int) f.whole(68, 72);
    person.city = f.text(72, 90);
    person.country = f.text(90, 92);
    person.balance = f.decimal(92, 102);
    person.joined = f.date(102, 106, 108, -1, -1, -1);
    return person;
  }

  private static Wide wide(Fields f) {
    var wide = new Wide();
    wide.code0 = f.text(0, 4);
    wide.count0 = (int) f.whole(4, 10);
    wide.serial0 = f.whole(10, 20);
    wide.rate0 = f.decimal(20, 29);
    wide.label0 = f.text(29, 41);
    wide.code1 = f.text(41, 45);
    wide.count1 = (int) f.whole(45, 51);
    wide.serial1 = f.whole(51, 61);
    wide.rate1 = f.decimal(61, 70);
    wide.label1 = f.text(70, 82);
    wide.code2 = f.text(82, 86);
    wide.count2 = (int) f.whole(86, 92);
    wide.serial2 = f.whole(92, 102);
    wide.rate2 = f.decimal(102, 111);
    wide.label2 = f.text(111, 123);
    wide.code3 = f.text(123, 127);
    wide.count3 = (int) f.whole(127, 133);
    wide.serial3 = f.whole(133, 143);
    wide.rate3 = f.decimal(143, 152);
    wide.label3 = f.text(152, 164);
    wide.code4 = f.text(164, 168);
    wide.count4 = (int) f.whole(168, 174);
    wide.serial4 = f.whole(174, 184);
    wide.rate4 = f.decimal(184, 193);
    wide.label4 = f.text(193, 205);
    wide.code5 = f.text(205, 209);
    wide.count5 = (int) f.whole(209, 215);
    wide.serial5 = f.whole(215, 225);
    wide.rate5 = f.decimal(225, 234);
    wide.label5 = f.text(234, 246);
    wide.code6 = f.text(246, 250);
    wide.count6 = (int) f.whole(250, 256);
    wide.serial6 = f.whole(256, 266);
    wide.rate6 = f.decimal(266, 275);
    wide.label6 = f.text(275, 287);
    wide.code7 = f.text(287, 291);
    wide.count7 = (int) f.whole(291, 297);
    wide.serial7 = f.whole(297, 307);
    wide.rate7 = f.decimal(307, 316);
    wide.label7 = f.text(316, 328);
    wide.code8 = f.text(328, 332);
    wide.count8 = (int) f.whole(332, 338);
    wide.serial8 = f.whole(338, 348);
    wide.rate8 = f.decimal(348, 357);
    wide.label8 = f.text(357, 369);
    wide.code9 = f.text(369, 373);
    wide.count9 = (int) f.whole(373, 379);
    wide.serial9 = f.whole(379, 389);
    wide.rate9 = f.decimal(389, 398);
    wide.label9 = f.text(398, 410);
    wide.code10 = f.text(410, 414);
    wide.count10 = (int) f.whole(414, 420);
    wide.serial10 = f.whole(420, 430);
    wide.rate10 = f.decimal(430, 439);
    wide.label10 = f.text(439, 451);
    wide.code11 = f.text(451, 455);
    wide.count11 = (int) f.whole(455, 461);
    wide.serial11 = f.whole(461, 471);
    wide.rate11 = f.decimal(471, 480);
    wide.label11 = f.text(480, 500);
    return wide;
  }

  private static final class Line implements Fields {
    private String text = "";

    private int start(int from, int to) {
      int at = from;
      while (at < to && (text.charAt(at) == ' ' || text.charAt(at) == '_')) {
        at++;
      }
      return at;
    }

    private int end(int from, int to) {
      int at = to;
      while (at > from && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '_')) {
        at--;
      }
      return at;
    }

    @Override
    public String text(int from, int to) {
      return text.substring(start(from, to), end(from, to));
    }

    @Override
    public long whole(int from, int to) {
      return Long.parseLong(text, start(from, to), end(from, to), 10);
    }

    @Override
    public double decimal(int from, int to) {
      return Double.parseDouble(text(from, to));
    }

    @Override
    public Date date(int year, int month, int day, int hour, int minute, int second) {
      long days =
          LocalDate.of(pair(year) * 100 + pair(year + 2), pair(month), pair(day)).toEpochDay();
      return new Date((((days * 24 + pair(hour)) * 60 + pair(minute)) * 60 + pair(second)) * 1000);
    }

    private int pair(int at) {
      return at < 0 ? 0 : (text.charAt(at) - '0') * 10 + text.charAt(at + 1) - '0';
    }

    @Override
    public char character(int at) {
      return text.charAt(at);
    }
  }

  /** Every value as a long, in order; a text is its span in one string of all the texts. */
  private static final class Known implements Fields {
    private final long[] values;
    private final String texts;
    private int next;

    Known(Workload workload) {
      values = new long[Contest.RECORDS * workload.columns().size()];
      var all = new StringBuilder();
      for (List<@Nullable Object> record : workload.sample(Contest.RECORDS).values()) {
        for (int c = 0; c < record.size(); c++) {
          values[next++] =
              encode(Objects.requireNonNull(record.get(c)), workload.columns().get(c), all);
        }
      }
      texts = all.toString();
    }

    private static long encode(Object value, Column column, StringBuilder all) {
      if (value instanceof String text) {
        return (long) all.length() << 32 | all.append(text).length();
      } else if (value instanceof Boolean truth) {
        return (truth ? column.trueWord() : column.falseWord()).charAt(0);
      } else if (value instanceof Double number) {
        return Double.doubleToLongBits(number);
      }
      return value instanceof Date date
          ? date.getTime()
          : value instanceof Character c ? c : ((Number) value).longValue();
    }

    Object boxed(Column column) {
      return switch (column.type()) {
        case STRING -> text(0, 0);
        case INTEGER -> (int) whole(0, 0);
        case DOUBLE -> decimal(0, 0);
        case DATE -> date(0, 0, 0, 0, 0, 0);
        case BOOLEAN -> character(0) == column.format().charAt(0);
        case CHARACTER -> character(0);
        default -> whole(0, 0);
      };
    }

    @Override
    public String text(int from, int to) {
      long span = values[next++];
      return texts.substring((int) (span >> 32), (int) span);
    }

    @Override
    public long whole(int from, int to) {
      return values[next++];
    }

    @Override
    public double decimal(int from, int to) {
      return Double.longBitsToDouble(values[next++]);
    }

    @Override
    public Date date(int year, int month, int day, int hour, int minute, int second) {
      return new Date(values[next++]);
    }

    @Override
    public char character(int at) {
      return (char) values[next++];
    }
  }
}
