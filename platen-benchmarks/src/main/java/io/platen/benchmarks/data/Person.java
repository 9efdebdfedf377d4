package io.platen.benchmarks.data;

import java.util.Date;
import org.jspecify.annotations.Nullable;

/** The POJO of {@link Workloads#names}. */
public class Person {
  public int id;
  public @Nullable String given;
  public @Nullable String family;
  public @Nullable String street;
  public int house;
  public @Nullable String city;
  public @Nullable String country;
  public double balance;
  public @Nullable Date joined;
}
