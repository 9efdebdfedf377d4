package io.platen.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.internal.text.BoundedPattern;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternLimitTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(|)",
        "()?",
        "(a?|b?)",
        "^?",
        "$?",
        "\\G?",
        "(?:(?:){99999}){99999}",
        "(?x)( | )",
        "(?x)#[\n(|)",
        "(?x:[#]\n)]?|)",
        "\\c\\?(|)"
      })
  void aPatternThatBranchesWithoutReadingGivesUp(String piece) {
    var pattern = new BoundedPattern(piece.repeat(60) + "(?!)", 0);
    assertThatThrownBy(() -> pattern.matches(""))
        .isInstanceOf(BoundedPattern.GaveUp.class)
        .hasMessageContaining(piece.substring(0, 2));
  }

  @Test
  void countingItsStepsChangesNoAnswer() {
    List<String> pieces =
        List.of(
            "a a ( ( ) ) | | [ [^ ] ] ^ $ ? * + {2} - && \\ \\Q \\E \\c \\1 \\b (?i) (?x) (?x) (?x: (?-x) # \n _ (?: (?<= (?! \\p{L} \\N{DIGIT_ONE} ="
                .split(" "));
    var random = new Random(1);
    int sound = 0;
    for (int i = 0; i < 60_000; i++) {
      String regex = pick(random, pieces, 8).replace('_', ' ');
      Pattern plain;
      try {
        plain = Pattern.compile(regex);
      } catch (PatternSyntaxException unsound) {
        continue;
      }
      sound++;
      var bounded = new BoundedPattern(regex, 0);
      for (int n = 0; n < 12; n++) {
        String text =
            pick(random, List.of("a", "a", "A", "(", ")", "|", "=", "?", "]", "^", " ", "#"), 3);
        assertThat(bounded.begins(text))
            .as("%s on %s", regex, text)
            .isEqualTo(plain.matcher(text).lookingAt());
        assertThat(bounded.matches(text))
            .as("%s on %s", regex, text)
            .isEqualTo(plain.matcher(text).matches());
      }
    }
    assertThat(sound).isGreaterThan(3000);
  }

  @Test
  void aLongListOfBranchesLoadsButEndlessEscapesAreRefused() {
    assertThat(new BoundedPattern("[^x]b|".repeat(50) + "ab|".repeat(3000) + "c", 0).matches("c"))
        .isTrue();
    assertThatThrownBy(() -> new BoundedPattern("\\|".repeat(1_000_000), 0))
        .isInstanceOf(PatternSyntaxException.class)
        .hasMessageStartingWith("Too many escapes");
  }

  private static String pick(Random random, List<String> pieces, int most) {
    return random
        .ints(random.nextInt(most + 1), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(Collectors.joining());
  }
}
