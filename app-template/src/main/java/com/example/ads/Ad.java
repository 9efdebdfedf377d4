package com.example.ads;

import java.math.BigDecimal;
import java.time.LocalDate;

/** One line of the input. Its members are named as the schema's fields are. */
public class Ad {
  public int id;
  public String name;
  public BigDecimal bid;
  public LocalDate start;
}
