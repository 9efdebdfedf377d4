package io.platen.internal.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/** The kinds of number that carry digits by which a mistyped one is found. */
public enum CheckDigit {
  /** An American routing number: nine digits, weighted 3, 7 and 1, add up to whole tens. */
  ABA("an ABA routing number") {
    @Override
    public boolean holds(byte[] text, int from, int to) {
      int sum = 0;
      if (to - from != ABA_DIGITS) {
        return false;
      }
      for (int i = 0; i < ABA_DIGITS; i += 3) {
        sum +=
            3 * digit(text[from + i]) + 7 * digit(text[from + i + 1]) + digit(text[from + i + 2]);
      }
      return sum >= 0 && sum % 10 == 0;
    }
  },

  /** As on cards: from the right, every second digit is doubled and its digits are added. */
  LUHN("a number with a Luhn check digit") {
    @Override
    public boolean holds(byte[] text, int from, int to) {
      int sum = 0;
      for (int i = 0; i < to - from; i++) {
        int digit = digit(text[to - 1 - i]);
        if (digit < 0) {
          return false;
        }
        sum = (sum + (i % 2 == 0 ? digit : digit < 5 ? 2 * digit : 2 * digit - 9)) % 10;
      }
      return to - from > 1 && sum == 0;
    }
  },

  /** With its first four characters moved to the end, and A as 10, it leaves 1 over 97. */
  IBAN("an IBAN") {
    @Override
    public boolean holds(byte[] spaced, int from, int to) {
      String text = new String(spaced, from, to - from, ISO_8859_1).replace(" ", "");
      if (!IBAN_FORM.matcher(text).matches()) {
        return false;
      }
      int rest = 0;
      for (int i = 0; i < text.length(); i++) {
        int value = Character.digit(text.charAt((i + 4) % text.length()), Character.MAX_RADIX);
        rest = (rest * (value < 10 ? 10 : 100) + value) % 97;
      }
      return rest == 1;
    }
  };

  public static final int ABA_DIGITS = 9;

  /** So far below zero that no sum of a routing number's other digits makes up for it. */
  private static final int NO_DIGIT = -1000;

  /** The check digits run from 02 to 98. */
  private static final Pattern IBAN_FORM =
      Pattern.compile("[A-Z]{2}(?!00|01|99)[0-9]{2}[A-Z0-9]{11,30}");

  private final String wording;

  CheckDigit(String wording) {
    this.wording = wording;
  }

  /** Whether some Latin-1 text has the right form and the right check digits. */
  public abstract boolean holds(byte[] text, int from, int to);

  /** What a right text is, with its article. */
  public String wording() {
    return wording;
  }

  private static int digit(byte c) {
    return c >= '0' && c <= '9' ? c - '0' : NO_DIGIT;
  }
}
