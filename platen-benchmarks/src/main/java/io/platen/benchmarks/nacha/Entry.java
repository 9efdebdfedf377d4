package io.platen.benchmarks.nacha;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A NACHA entry. The file's other records, which are few, are read into maps. */
public final class Entry {
  public @Nullable String transactionCode;
  public int rdfi;
  public @Nullable String checkDigit;
  public @Nullable String account;
  public @Nullable BigDecimal amount;
  public @Nullable String individualId;
  public @Nullable String name;
  public @Nullable String discretionary;
  public @Nullable String addendaIndicator;
  public @Nullable String trace;

  /** Its record, spelt by the JDK alone. */
  String line() {
    return String.format(
        Locale.ROOT,
        "6%s%08d%s%-17s%010d%-15s%-22s%-2s%s%s",
        transactionCode,
        rdfi,
        checkDigit,
        account,
        cents(),
        individualId,
        name,
        Objects.toString(discretionary, ""),
        addendaIndicator,
        trace);
  }

  long cents() {
    return Objects.requireNonNull(amount).movePointRight(2).longValueExact();
  }
}
