package io.platen.benchmarks.mainframe;

import java.math.BigDecimal;

/** A card transaction: seven text, five zoned, five packed and three binary fields. */
public record Posting(
    String reference,
    String kind,
    String holder,
    String merchant,
    String city,
    String country,
    String currency,
    int branch,
    int posted,
    long account,
    int points,
    BigDecimal fee,
    BigDecimal amount,
    BigDecimal balance,
    BigDecimal rate,
    int due,
    long card,
    int terminal,
    int sequence,
    long batch) {
  static final int LENGTH = 155;

  static final String COPYBOOK =
      """
             01 POSTING.
                05 reference PIC X(12).
                05 kind      PIC X(2).
                05 holder    PIC X(24).
                05 merchant  PIC X(20).
                05 city      PIC X(14).
                05 country   PIC X(2).
                05 currency  PIC X(3).
                05 branch    PIC 9(4).
                05 posted    PIC 9(8).
                05 account   PIC 9(11).
                05 points    PIC S9(5).
                05 fee       PIC S9(5)V99.
                05 amount    PIC S9(9)V99  COMP-3.
                05 balance   PIC S9(11)V99 COMP-3.
                05 rate      PIC S9(3)V9(4) COMP-3.
                05 due       PIC 9(7)      COMP-3.
                05 card      PIC 9(15)     COMP-3.
                05 terminal  PIC S9(4)     COMP.
                05 sequence  PIC S9(9)     COMP.
                05 batch     PIC S9(18)    COMP.
      """;
}
