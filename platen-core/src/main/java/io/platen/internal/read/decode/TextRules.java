package io.platen.internal.read.decode;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.NumberStyle.Sign;
import io.platen.internal.layout.Padding;
import io.platen.internal.layout.Padding.Alignment;
import io.platen.internal.text.Encoding;
import io.platen.schema.FieldType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The constants of a {@link TextReader}.
 *
 * @param point a number's decimal separator; 0 for other types
 * @param keepsLeft whether its values are likely to start in its first column
 * @param keepsRight likewise to end in its last
 * @param likelyRight whether they are likely to end in its last column either always or hardly ever
 * @param leftPadding the code point that is stripped from the left besides blanks, or 0
 * @param keepsLastDigit whether the padding is a digit, so that a field of it alone is not null
 * @param zoned whether it is a number in EBCDIC, which a problem shows in hex
 * @param likelyPlain whether it has no sign but a minus, and in two words, no padding at its end
 */
record TextRules(
    int length,
    int point,
    boolean keepsLeft,
    boolean keepsRight,
    boolean likelyRight,
    boolean trim,
    int leftPadding,
    int rightPadding,
    boolean keepsLastDigit,
    boolean zoned,
    boolean likelyPlain,
    List<Literal> markers,
    Conversion conversion,
    Outcomes outcomes) {

  static TextRules of(Field field, Encoding encoding, Conversion conversion, Outcomes outcomes) {
    Padding padding = field.padding();
    boolean text =
        field.type() == FieldType.STRING
            || (field.type() == FieldType.CHARACTER && padding.isDigit());
    boolean strips =
        padding.character() != ' ' && (!padding.isDigit() || (text && padding.alignmentStated()));
    int character = strips ? padding.character() : 0;
    boolean fills =
        field.length() == 1
            || field.type().isTemporal()
            || (field.type().isNumber() && (padding.isDigit() || encoding.isEbcdic()));
    return new TextRules(
        field.length(),
        field.type().isNumber() ? field.number().decimalSeparator() : 0,
        fills || padding.alignment() == Alignment.LEFT,
        fills || padding.alignment() == Alignment.RIGHT,
        field.type().isNumber() && field.number().sign() != Sign.TRAILING,
        padding.trim(),
        text && padding.alignment() == Alignment.LEFT ? 0 : character,
        text && padding.alignment() == Alignment.RIGHT ? 0 : character,
        strips && padding.isDigit(),
        field.type().isNumber()
            && field.number().picture() == null
            && NumberRules.isZoned(field, encoding),
        (field.number().sign() == Sign.LEADING || field.number().sign() == Sign.NONE)
            && !(field.length() > 8 && padding.statesLeft()),
        field.nulls().markers().stream().map(marker -> Literal.of(marker, false)).toList(),
        conversion,
        outcomes);
  }

  boolean hasWidePadding() {
    return Math.max(leftPadding, rightPadding) >= 0x80;
  }

  /** Whether it is a text whose value is what is left after trimming, or else null. */
  boolean isSpanOrBlank() {
    return conversion instanceof SpanConversion
        && trim
        && markers.isEmpty()
        && !hasWidePadding()
        && !keepsLastDigit
        && !outcomes.required()
        && outcomes.replacement() == null;
  }

  /** The conversion, if the field can be trimmed and its nulls be known within two words. */
  @Nullable WordConversion inWords() {
    boolean marked = !markers.isEmpty();
    boolean plainMarker =
        markers.size() == 1 && markers.get(0).isShort() && length <= 8 && leftPadding == 0;
    return conversion instanceof WordConversion words
            && likelyPlain
            && length > 1
            && length <= 16
            && !hasWidePadding()
            && (!marked || plainMarker)
        ? words
        : null;
  }
}
