package io.platen.apex.parser;

import java.util.Date;

/** The class of the schema in {@code parser/properties.xml}. */
public class Ad {
  public int adId;
  public int campaignId;
  public String adName;
  public double bidPrice;
  public Date startDate;
  public Date endDate;
  public long securityCode;
  public boolean active;
  public boolean optimized;
  public String parentCampaign;
  public Character weatherTargeted;
}
