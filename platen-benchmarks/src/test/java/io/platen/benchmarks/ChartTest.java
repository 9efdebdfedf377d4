package io.platen.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChartTest {
  @Test
  void drawsEachRatioUnderItsHeading() {
    String svg =
        Chart.svg(
            List.of(
                "## `Apex`",
                "| Job | Ratio |",
                "|---|--:|",
                "| a | 5 |",
                "| b | 50 |",
                "",
                "## Other",
                "| Job | Seconds |",
                "|---|--:|",
                "| c | 7 |"));
    assertThat(svg.lines().filter(line -> line.startsWith("<circle")))
        .containsExactly(
            "<circle cx='420' cy='30' r='5' fill='#1b62b5'/>",
            "<circle cx='590' cy='30' r='5' fill='#1b62b5'/>");
    assertThat(svg).contains(">Apex<").doesNotContain("Other");
  }

  @Test
  void theManualsChartShowsItsTables() throws IOException {
    Path home = Path.of("..");
    assertThat(home.resolve(Chart.PICTURE))
        .as("the chart; bin/benchmark --chart draws it again")
        .hasContent(Chart.svg(Files.readAllLines(home.resolve(Chart.PAGE))));
  }
}
