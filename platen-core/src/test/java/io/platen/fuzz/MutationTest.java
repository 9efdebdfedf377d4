package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.platen.schema.Schema;
import io.platen.table.LayoutTable;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
      assertThatCode(() -> target.run(input))
          .as(HexFormat.of().formatHex(input))
          .doesNotThrowAnyException();
    }
  }

  /** A seed that is refused leads no further than its first mistake. */
  @Test
  void theSeedsOfLayoutsAreSound() {
    Stream.of(
            Seeds.SCHEMAS,
            Seeds.COPYBOOKS,
            SetupSeeds.SAS,
            SetupSeeds.SPSS,
            SetupSeeds.STATA,
            SetupSeeds.DDI)
        .flatMap(List::stream)
        .forEach(
            seed -> assertThatCode(() -> Schema.parse(seed)).as(seed).doesNotThrowAnyException());
    SetupSeeds.TABLES.forEach(
        seed ->
            assertThatCode(() -> Schema.parse(LayoutTable.of(seed).toSchemaJson()))
                .as(seed)
                .doesNotThrowAnyException());
  }

  @Test
  void zerosInAStateOrAJournalAreRefusedByItsName() {
    for (String input :
        List.of(
            "\0\0\0\0" + "7\u00ff\u00ff\u00ff\u00ff\u00ff\u00ff\u00ff\u00ff",
            "\1.h o\0t 3 APPEND 2",
            "\1.\0 new 1 NEW 0")) {
      assertThatCode(() -> Target.STATES.run(input.getBytes(ISO_8859_1)))
          .doesNotThrowAnyException();
    }
  }
}
