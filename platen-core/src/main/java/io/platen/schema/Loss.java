package io.platen.schema;

import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a field may lose when it is written. Without it, such a value is refused.
 *
 * @param cuts whether a text that is too long loses its end
 * @param rounding how a number loses decimals; for a time, DOWN drops what its format lacks
 * @hidden
 */
public record Loss(boolean cuts, @Nullable RoundingMode rounding) {

  static final Loss NONE = new Loss(false, null);

  static Loss load(Keys keys, FieldType type) {
    RoundingMode mode = keys.option("rounding", RoundingMode.UNNECESSARY);
    var loss =
        new Loss(
            keys.choice("longValues", List.of("reject", "cut"), 0) == 1,
            mode == RoundingMode.UNNECESSARY ? null : mode);
    if (type != FieldType.STRING) {
      keys.forbid("to " + type.withArticle() + "; only a String can be cut", "longValues");
    }
    if (!type.isNumber() && !type.isTemporal()) {
      keys.forbid("to " + type.withArticle(), "rounding");
    } else if (type.isTemporal() && loss.rounding != null && mode != RoundingMode.DOWN) {
      keys.mistake("a date or time can only have \"rounding\": \"down\"");
    }
    return loss;
  }
}
