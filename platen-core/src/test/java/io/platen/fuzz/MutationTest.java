package io.platen.fuzz;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The quick, seeded form of fuzzing: each target's seeds with a few bytes changed. */
class MutationTest {
  @ParameterizedTest
  @EnumSource(Target.class)
  void damagedInputGivesAValueAProblemOrARefusal(Target target) {
    var random = new Random(target.name().hashCode());
    List<byte[]> seeds = target.seeds();
    int trials = EnumSet.range(Target.SCHEMA, Target.INTAKE).contains(target) ? 300 : 3000;
    for (int i = 0; i < trials; i++) {
      byte[] seed = seeds.get(i % seeds.size());
      byte[] input =
          Arrays.copyOf(
              seed, seed.length - (random.nextInt(8) == 0 ? random.nextInt(seed.length) : 0));
      for (int changes = random.nextInt(4); changes > 0; changes--) {
        input[random.nextInt(input.length)] =
            random.nextInt(4) == 0 ? (byte) random.nextInt() : seed[random.nextInt(seed.length)];
      }
      org.assertj.core.api.Assertions.assertThatCode(() -> target.run(input))
          .as(HexFormat.of().formatHex(input))
          .doesNotThrowAnyException();
    }
  }
}
