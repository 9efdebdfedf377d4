package io.platen.internal.layout;

import io.platen.internal.text.Encoding;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How a number is stored.
 *
 * @param scale the implied decimals
 * @param groupingSeparator what may stand between groups of three digits; 0 if nothing may
 * @param fortran whether an exponent may lack its letter
 * @param blanksAreZeros whether trailing blanks count as zeros
 * @param digits those of a binary number's picture; 0 if they are not known
 * @param asciiSigns whether an overpunched digit is written as 0 to 9 or p to y
 * @param blankWhenZero whether zero is written as blanks
 * @param picture if there is one, it alone says how the number is written, and gives the scale
 */
public record NumberStyle(
    Storage storage,
    int scale,
    Sign sign,
    char decimalSeparator,
    char groupingSeparator,
    boolean fortran,
    boolean blanksAreZeros,
    boolean littleEndian,
    int digits,
    boolean asciiSigns,
    boolean blankWhenZero,
    @Nullable EditedPicture picture) {
  /** The most digits in a number, with those that an exponent or a scale implies. */
  public static final int MAX_DIGITS = 1000;

  public static final NumberStyle PLAIN = plain('.');

  /** Text with a leading minus, and this decimal separator. */
  public static NumberStyle plain(char point) {
    return new NumberStyle(
        Storage.TEXT, 0, Sign.LEADING, point, '\0', false, false, false, 0, false, false, null);
  }

  /** The bytes of a binary field of blanks, if its picture has too few digits for their value. */
  public byte @Nullable [] impossibleBlanks(int length, Encoding encoding) {
    if (digits == 0) {
      return null;
    }
    byte[] blanks = Arrays.copyOf(encoding.encode(" ".repeat(length)), length);
    return new BigInteger(1, blanks).compareTo(BigInteger.TEN.pow(digits)) < 0 ? null : blanks;
  }

  /** What the bytes are. */
  public enum Storage {
    TEXT,
    PACKED,
    /** Packed, with no nibble for a sign. */
    BCD,
    BINARY,
    IEEE,
    IBM_FLOAT;

    /** Whether the bytes are decimal digits, two to each. */
    public boolean isDecimal() {
      return this == PACKED || this == BCD;
    }

    /** Whether they are an unscaled number, and neither a text nor a float. */
    public boolean isInteger() {
      return isDecimal() || this == BINARY;
    }
  }

  /** Where the sign is. */
  public enum Sign {
    LEADING,
    LEADING_ALWAYS,
    TRAILING,
    OVERPUNCH,
    OVERPUNCH_LEADING,
    NONE,
    PARENTHESES,
    CREDIT_DEBIT;

    /** The columns after its digits that mark a negative amount, and are blank in any other. */
    public int closing() {
      return this == PARENTHESES ? 1 : this == CREDIT_DEBIT ? 2 : 0;
    }
  }
}
