package io.platen.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.row.Row;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DecimalCheckTest {
  @Test
  void findsTheFirstDecimalThatItsColumnWouldRoundOrCut() {
    Schema schema =
        Schema.parse(
            """
            {fields: [{name: 'a', type: 'Decimal', length: 4, scale: 2},
              {name: 't', type: 'String', length: 1}, {name: 'b', type: 'Decimal', length: 17, scale: 2},
              {name: 'c', type: 'Decimal', length: 25, scale: 3}]}
            """);
    List<Leaf> leaves = schema.types().get(0).leaves();
    var check = new DecimalCheck(schema, leaves);
    var random = new Random(1);
    var row = new Row(schema);
    int misfits = 0;
    for (int trial = 0; trial < 5000; trial++) {
      row.start(row.type());
      Leaf first = null;
      for (Leaf leaf : List.of(leaves.get(0), leaves.get(2), leaves.get(3))) {
        BigInteger digits =
            BigInteger.TEN
                .pow(leaf.precision() - random.nextInt(3))
                .subtract(BigInteger.valueOf(random.nextInt(2)));
        var value =
            new BigDecimal(
                random.nextBoolean() ? digits : digits.negate(),
                leaf.scale() + random.nextInt(3) - 1);
        if (random.nextBoolean()) {
          row.set(leaf.slot(), value);
          first = first != null || fits(value, leaf) ? first : leaf;
        }
      }
      assertThat(check.misfit(row)).isEqualTo(first);
      misfits += first == null ? 0 : 1;
    }
    assertThat(misfits).isBetween(1000, 4000);
  }

  private static boolean fits(BigDecimal value, Leaf leaf) {
    BigDecimal digits = value.movePointRight(leaf.scale());
    return digits.remainder(BigDecimal.ONE).signum() == 0
        && digits.abs().compareTo(BigDecimal.TEN.pow(leaf.precision())) < 0;
  }
}
