package io.platen.benchmarks.dag;

import static java.util.Objects.requireNonNull;

import io.platen.benchmarks.data.Ad;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workloads;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An ad as a line of CSV, written by hand: Malhar's writer uses it, and so does the check. */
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

  /** The line of the generator's values. */
  static String of(List<@Nullable Object> values) throws ReflectiveOperationException {
    var ad = new Ad();
    List<Column> columns = Workloads.ad().columns();
    for (int index = 0; index < columns.size(); index++) {
      Ad.class.getField(columns.get(index).name()).set(ad, values.get(index));
    }
    return of(ad);
  }
}
