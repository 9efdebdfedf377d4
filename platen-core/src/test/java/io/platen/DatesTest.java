package io.platen;

import static io.platen.Reading.outcomes;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.problem.Code;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("JavaUtilDate") // The schema's type Date.
class DatesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "yyyyMMddHHmmss",
        "dd/MM/yyyy HH:mm",
        "yyyy-MM-dd-HH.mm.ss.SSSSSS",
        "HH:mm:ss.SSS dd.MM.yyyy",
        "yyyyDDD HHmm",
        "dd-MMM-yyyy HH:mm",
        "yyyy年MM月dd日HH時",
        "-yyyyMMddHHmmssSSSSSSSSS",
        "MM/dd/yyyy hh:mm:ss a",
        "a hh.mm yyyyMMdd",
        "EEE dd MMM yyyy hh:mm a"
      })
  void agreeWithTheJdk(String format) {
    var random = new Random(format.hashCode());
    var jdk =
        DateTimeFormatter.ofPattern(format.replace('y', 'u'), Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < Reading.trials(10_000); i++) {
      var time =
          LocalDateTime.ofEpochSecond(
              random.nextLong(-62_135_596_800L, 253_402_300_799L),
              random.nextInt(1_000_000_000),
              ZoneOffset.UTC);
      var text = new StringBuilder(jdk.format(time));
      if (random.nextBoolean()) {
        text.setCharAt(
            random.nextInt(text.length()), "0123456789012339:/x°".charAt(random.nextInt(20)));
      }
      texts.add(text.toString());
    }
    List<Object> outcomes =
        outcomes("type: 'LocalDateTime', format: '" + format + "'", texts.get(0).length(), texts);
    for (int i = 0; i < texts.size(); i++) {
      Object expected;
      try {
        LocalDateTime time = LocalDateTime.parse(texts.get(i), jdk);
        expected = time.getYear() == 0 ? Code.BAD_DATE : time;
      } catch (DateTimeException e) {
        expected = Code.BAD_DATE;
      }
      if (!expected.equals(outcomes.get(i))) {
        assertThat(outcomes.get(i)).as(texts.get(i)).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UTC",
        "America/New_York",
        "America/Sao_Paulo",
        "Australia/Lord_Howe",
        "Pacific/Apia",
        "Africa/Casablanca"
      })
  void zonesAgreeWithTheJdk(String id) {
    ZoneId zone = ZoneId.of(id);
    var random = new Random(id.hashCode());
    List<LocalDateTime> times = new ArrayList<>();
    for (int i = 0; i < Reading.trials(5000); i++) {
      Instant instant =
          Instant.ofEpochSecond(
              random.nextLong(-2_100_000_000L, i % 2 == 0 ? 2_000_000_000L : 253_300_000_000L));
      ZoneOffsetTransition change = zone.getRules().nextTransition(instant);
      times.add(
          change == null || i % 3 == 0
              ? LocalDateTime.ofInstant(instant, zone)
              : change
                  .getDateTimeBefore()
                  .plusSeconds(1800L * random.nextInt(-3, 4) - random.nextInt(2)));
    }
    List<String> texts =
        times.stream().map(DateTimeFormatter.ofPattern("uuuuMMddHHmmss")::format).toList();
    assertThat(
            outcomes("type: 'Date', format: 'yyyyMMddHHmmss', timeZone: '" + id + "'", 14, texts))
        .isEqualTo(
            times.stream()
                .map(
                    time ->
                        zone.getRules().getValidOffsets(time).isEmpty()
                            ? Code.BAD_DATE
                            : Date.from(time.atZone(zone).toInstant()))
                .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"XXX", "XX", "X", "xxx", " Z", "ZZZZZ"})
  void offsetsAgreeWithTheJdk(String offset) {
    String format = "yyyy-MM-dd'T'HH:mm:ss.SSS" + offset;
    var jdk =
        DateTimeFormatter.ofPattern(format.replace('y', 'u'))
            .withResolverStyle(ResolverStyle.STRICT);
    var random = new Random(offset.hashCode());
    List<String> texts = new ArrayList<>();
    List<Object> expected = new ArrayList<>();
    for (int i = 0; i < Reading.trials(2000); i++) {
      var zone = ZoneOffset.ofTotalSeconds(i % 4 == 0 ? 0 : 900 * random.nextInt(-72, 73));
      var text =
          new StringBuilder(
              jdk.format(Instant.ofEpochMilli(random.nextLong(4_000_000_000_000L)).atOffset(zone)));
      if (random.nextBoolean()) {
        text.setCharAt(random.nextInt(23, text.length()), "016789+-,:Z".charAt(random.nextInt(11)));
      }
      texts.add(text.toString());
      try {
        expected.add(Date.from(jdk.parse(text, Instant::from)));
      } catch (DateTimeException e) {
        expected.add(Code.BAD_DATE);
      }
    }
    assertThat(outcomes("type: 'Date', format: \"" + format + "\"", 29, texts)).isEqualTo(expected);
  }

  @Test
  void aTwelveHourClockMayLackLeadingZeros() {
    assertThat(
            outcomes(
                "type: 'LocalTime', format: 'h:mm a'",
                8,
                "1:05 pm",
                "12:00 AM",
                "12:00 PM",
                "0:30 AM",
                "13:00 PM",
                "1:05 P"))
        .containsExactly(
            LocalTime.of(13, 5),
            LocalTime.MIDNIGHT,
            LocalTime.NOON,
            Code.BAD_DATE,
            Code.BAD_DATE,
            Code.BAD_DATE);
  }

  @Test
  void aMarkerWinsOverADateThatItSpells() {
    assertThat(
            outcomes(
                "type: 'LocalDate', format: 'yyyyMMdd', nullValue: '99991231'",
                8,
                "99991231",
                "99991230"))
        .containsExactly(null, LocalDate.of(9999, 12, 30));
  }

  @Test
  void aDateAloneIsItsDaysFirstInstant() {
    assertThat(
            outcomes(
                "type: 'Date', format: 'yyyyMMdd', timeZone: 'America/Sao_Paulo'", 8, "20171015"))
        .containsExactly(Date.from(Instant.parse("2017-10-15T03:00:00Z")));
  }

  @Test
  void anEarlyDatePrintsAsTheFileHasIt() {
    Object date = outcomes("type: 'Date', format: 'yyyy-MM-dd'", 10, "0001-01-01").get(0);
    assertThat(new java.text.SimpleDateFormat("yyyy-MM-dd", Locale.ROOT).format(date))
        .isEqualTo("0001-01-01");
  }

  @Test
  void partsMayBeShortOnlyWhereThatIsUnambiguous() {
    LocalDate day = LocalDate.of(2020, 2, 1);
    assertThat(
            outcomes(
                "type: 'LocalDate', format: 'dd/MM/yyyy'",
                10,
                "1/2/2020",
                " 1/ 2/2020",
                "1/2/202",
                "001/2/2020"))
        .containsExactly(day, day, Code.BAD_DATE, Code.BAD_DATE);
    assertThat(outcomes("type: 'LocalDate', format: 'ddMMyyyy'", 8, "1022020", "01022020"))
        .containsExactly(Code.BAD_DATE, day);
    assertThat(outcomes("type: 'LocalDate', format: 'dMMyyyy'", 8, "1022020", "01022020"))
        .containsExactly(day, day);
  }

  @Test
  void monthNamesComeInAnyCaseLengthAndLanguage() {
    assertThat(
            outcomes(
                "type: 'LocalDate', format: 'd MMM yy'",
                16,
                "1 SEP 20",
                "1 september 20",
                "1 Sex 20"))
        .containsExactly(LocalDate.of(2020, 9, 1), LocalDate.of(2020, 9, 1), Code.BAD_DATE);
    assertThat(
            outcomes(
                "type: 'LocalDate', format: 'd MMMM yyyy', locale: 'de'",
                16,
                "3 MÄRZ 2021",
                "3 Okt 2021"))
        .containsExactly(LocalDate.of(2021, 3, 3), LocalDate.of(2021, 10, 3));
  }

  @Test
  void isoMayLackSecondsOrHaveAFraction() {
    assertThat(outcomes("type: 'LocalTime'", 12, "10:15", "10:15:30", "10:15:30.25", "24:00:00"))
        .containsExactly(
            LocalTime.of(10, 15),
            LocalTime.of(10, 15, 30),
            LocalTime.of(10, 15, 30, 250_000_000),
            Code.BAD_DATE);
  }

  @Test
  void anOffsetInTheTextWins() {
    assertThat(
            outcomes(
                "type: 'Date', format: 'yyyyMMddHHmmXXX', timeZone: 'Asia/Tokyo'",
                18,
                "202401150900-05:00"))
        .containsExactly(Date.from(Instant.parse("2024-01-15T14:00:00Z")));
  }

  @Test
  void aDateRefusesWhatIsFinerThanItsMilliseconds() {
    assertThat(
            outcomes(
                "type: 'Date', format: 'HH:mm:ss.SSSSSS', timeZone: 'UTC'",
                15,
                "00:00:01.123000",
                "00:00:01.123400"))
        .containsExactly(new Date(1123), Code.BAD_DATE);
  }
}
