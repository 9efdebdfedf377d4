package io.platen.benchmarks.data;

import com.univocity.parsers.annotations.BooleanString;
import com.univocity.parsers.annotations.Parsed;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** The POJO of {@link Workloads#shipment}. */
public class Shipment {
  public long number;
  public @Nullable String port;
  public @Nullable Date booked;
  public @Nullable Date loaded;
  public @Nullable Date due;
  public int pieces;
  public double weight;
  public @Nullable String consignee;

  @Parsed
  @BooleanString(trueStrings = "t", falseStrings = "f")
  public boolean insured;
}
