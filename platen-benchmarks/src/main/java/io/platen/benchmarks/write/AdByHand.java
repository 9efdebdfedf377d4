package io.platen.benchmarks.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.platen.benchmarks.data.Ad;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;

/** The ad record as one would write it with the JDK alone. It checks only that each value fits. */
final class AdByHand {
  private static final DateTimeFormatter START =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneOffset.UTC);
  private static final DateTimeFormatter END =
      DateTimeFormatter.ofPattern("dd/MM/yyyy").withZone(ZoneOffset.UTC);

  private AdByHand() {}

  static void write(List<Object> records, OutputStream out) throws IOException {
    try (var writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
      var line = new StringBuilder();
      for (Object record : records) {
        Ad ad = (Ad) record;
        line.setLength(0);
        right(line, Integer.toString(ad.adId), 3, "0");
        left(line, Integer.toString(ad.campaignId), 3, " ");
        right(line, requireNonNull(ad.adName), 10, "_");
        left(line, Double.toString(ad.bidPrice), 3, "_");
        START.formatTo(requireNonNull(ad.startDate).toInstant(), line);
        END.formatTo(requireNonNull(ad.endDate).toInstant(), line);
        left(line, Long.toString(ad.securityCode), 5, "_");
        line.append(ad.active ? "true_" : "false").append(ad.optimized ? 'y' : 'n');
        left(line, requireNonNull(ad.parentCampaign), 10, "_");
        writer.append(line.append(ad.weatherTargeted).append('\n'));
      }
    }
  }

  private static void left(StringBuilder line, String text, int width, String padding) {
    line.append(text).append(padding.repeat(width - text.length()));
  }

  private static void right(StringBuilder line, String text, int width, String padding) {
    line.append(padding.repeat(width - text.length())).append(text);
  }
}
