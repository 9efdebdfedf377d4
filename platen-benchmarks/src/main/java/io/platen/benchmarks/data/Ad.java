package io.platen.benchmarks.data;

import com.univocity.parsers.annotations.BooleanString;
import com.univocity.parsers.annotations.Parsed;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** The POJO of {@link Workloads#ad}. */
public class Ad {
  public int adId;
  public int campaignId;
  public @Nullable String adName;
  public double bidPrice;
  public @Nullable Date startDate;
  public @Nullable Date endDate;
  public long securityCode;
  public boolean active;

  @Parsed
  @BooleanString(trueStrings = "y", falseStrings = "n")
  public boolean optimized;

  public @Nullable String parentCampaign;
  public char weatherTargeted;
}
