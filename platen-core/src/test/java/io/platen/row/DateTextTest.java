package io.platen.row;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.schema.Schema;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DateTextTest {
  private final Row row =
      new Row(
          Schema.parse(
              "{fields: [{name: 't', type: 'LocalDateTime', length: 23, format: 'yyyyMMddHHmmssSSSSSSSSS'}]}"));

  @Test
  void looseIsoSpellingsMeanWhatTheJdkMeantByThem() {
    record Spelling(String pattern, ChronoUnit unit) {}
    List<Spelling> spellings =
        List.of(
            new Spelling("uuuu-MM-dd", ChronoUnit.DAYS),
            new Spelling("uuuu.M.d", ChronoUnit.DAYS),
            new Spelling("uuuu/M/d  H:mm", ChronoUnit.MINUTES),
            new Spelling("uuuu-MM-dd h:mm:ss a", ChronoUnit.SECONDS),
            new Spelling("uuuu-MM-dd't'hh:mma", ChronoUnit.MINUTES),
            new Spelling("uuuu-MM-dd'T'HH:mm:ss,SSS", ChronoUnit.MILLIS),
            new Spelling("uuuu-MM-dd HH:mm:ss.SSSSSSSSS", ChronoUnit.NANOS));
    var random = new Random(3);
    for (int i = 0; i < 1000; i++) {
      LocalDateTime time =
          LocalDateTime.of(1900, 1, 1, 0, 0).plusNanos(random.nextLong(Long.MAX_VALUE));
      for (Spelling spelling : spellings) {
        String text = DateTimeFormatter.ofPattern(spelling.pattern(), Locale.ENGLISH).format(time);
        assertThat(row.set(0, text).get(0)).as(text).isEqualTo(time.truncatedTo(spelling.unit()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2031-02-30",
        "31-12-25",
        "2031-12-255",
        "2031-12-25T",
        "2031-12-25 13",
        "2031-12-2513:45",
        "2031-12-25 13:5",
        "2031-12-25 24:00",
        "2031-12-25 1:45 P",
        "2031-12-25 13:45.5",
        "2031-12-25 13:45:00.",
        "2031-12-25 13:45:00.1234567890",
        "2031-12-25 13:45 x"
      })
  void anythingElseIsRefused(String text) {
    assertThat(row.offer(0, text)).isFalse();
  }
}
