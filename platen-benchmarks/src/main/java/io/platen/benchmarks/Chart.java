package io.platen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws the chart of the manual's page on performance: a dot for each ratio in its tables. */
final class Chart {
  static final String PAGE = "src/site/markdown/performance.md";
  static final String PICTURE = "src/site/markdown/speed.svg";

  private static final int WIDTH = 720;
  private static final int ROW = 30;
  private static final int AXIS_START = 250;
  private static final int TENFOLD = 170;
  private static final double LEAST = 0.5;

  private Chart() {}

  static void redraw(Path home) throws IOException {
    Files.writeString(home.resolve(PICTURE), svg(Files.readAllLines(home.resolve(PAGE))));
  }

  /** The numbers in each last column that is named Ratio, by the heading above the table. */
  private static Map<String, List<Double>> ratios(List<String> page) {
    Map<String, List<Double>> ratios = new LinkedHashMap<>();
    String heading = "";
    boolean inTable = false;
    for (String line : page) {
      heading = line.startsWith("#") ? line.replaceAll("^#+ |[`<&]", "") : heading;
      inTable = line.endsWith("| Ratio |") || (inTable && line.startsWith("|"));
      if (inTable && line.matches(".*\\| [0-9.]+ \\|")) {
        String last = line.substring(line.lastIndexOf("| ") + 2, line.length() - 2);
        ratios.computeIfAbsent(heading, key -> new ArrayList<>()).add(Double.valueOf(last));
      }
    }
    return ratios;
  }

  static String svg(List<String> page) {
    Map<String, List<Double>> ratios = ratios(page);
    int bottom = ROW * (ratios.size() + 1);
    var svg = new StringBuilder();
    add(svg, "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'", WIDTH, bottom + 50);
    add(svg, " font-family='sans-serif' font-size='14' fill='#222'>");
    add(svg, "<rect width='100%%' height='100%%' fill='white'/>");
    for (int tick : List.of(1, 2, 5, 10, 20, 50, 100)) {
      String colour = tick == 1 ? "#222" : "#ddd";
      add(svg, "<path d='M%d 12V%d' stroke='%s'/>", x(tick), bottom - 10, colour);
      add(svg, "<text x='%d' y='%d' text-anchor='middle'>%d</text>", x(tick), bottom + 8, tick);
    }
    add(svg, "<text x='%d' y='%d'>Platen's speed divided by the peer's</text>", x(2), bottom + 34);
    int y = ROW;
    for (Map.Entry<String, List<Double>> row : ratios.entrySet()) {
      add(svg, "<text x='10' y='%d'>%s</text>", y + 5, row.getKey());
      int from = x(Collections.min(row.getValue()));
      int to = x(Collections.max(row.getValue()));
      add(svg, "<path d='M%d %dH%d' stroke='#a9c8ec' stroke-width='6'/>", from, y, to);
      for (double ratio : row.getValue()) {
        add(svg, "<circle cx='%d' cy='%d' r='5' fill='#1b62b5'/>", x(ratio), y);
      }
      y += ROW;
    }
    return svg.append("</svg>\n").toString();
  }

  private static int x(double ratio) {
    return AXIS_START + (int) Math.round(TENFOLD * Math.log10(Math.max(1, ratio / LEAST)));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not a dependency.
  private static void add(StringBuilder svg, String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
