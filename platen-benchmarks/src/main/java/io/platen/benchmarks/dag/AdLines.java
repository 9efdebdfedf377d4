package io.platen.benchmarks.dag;

import static java.util.Objects.requireNonNull;

import io.platen.benchmarks.data.Ad;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** An ad as a line of CSV, written by hand for Malhar's writer. */
final class AdLines {
  private static final DateTimeFormatter SECOND =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss").withZone(ZoneOffset.UTC);
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ISO_LOCAL_DATE.withZone(ZoneOffset.UTC);

  private AdLines() {}

  static String of(Ad ad) {
    var line = new StringBuilder(96);
    line.append(ad.adId).append(',').append(ad.campaignId).append(',').append(ad.adName);
    line.append(',').append(ad.bidPrice).append(',');
    SECOND.formatTo(requireNonNull(ad.startDate).toInstant(), line);
    DAY.formatTo(requireNonNull(ad.endDate).toInstant(), line.append(','));
    line.append(',').append(ad.securityCode).append(',').append(ad.active);
    line.append(',').append(ad.optimized).append(',').append(ad.parentCampaign);
    return line.append(',').append(ad.weatherTargeted).append('\n').toString();
  }
}
