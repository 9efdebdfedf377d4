package io.platen.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.benchmarks.Contest.Entry;
import io.platen.benchmarks.Contest.Role;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void judgesEachTargetByTheFigures() throws Exception {
    Contest contest =
        new Contest("job", 1_000_000)
            .add("fast", Role.PLATEN, folder -> new Figures(100, 0))
            .target(Target.times(20))
            .add("halved", Role.PLATEN, folder -> new Figures(80, 24))
            .target(new Target.Faster(1.7, "fast"))
            .add("slow peer", Role.PEER, folder -> new Figures(9000, Double.NaN))
            .add("peer", Role.PEER, folder -> new Figures(2000, 1500))
            .add("broken", Role.PEER, folder -> new Figures(1, 1));
    Map<Entry, Figures> results = new HashMap<>();
    for (Entry entry : contest.entries().subList(0, 4)) {
      results.put(entry, ((Contest.Whole) entry.trial()).measure(Path.of("")));
    }

    assertThat(new Table().rows(contest, contest.entries(), results))
        .containsExactly(
            "| job | fast | 100 | 0.10 | 0 | **20.0** | 20 | met |",
            "| job | halved | 80 | 0.08 | 24 | **25.0** | 1.7 × \"fast\" | **missed** (1.25) |",
            "| job | slow peer | 9,000 | 9.00 |  |  |  |  |",
            "| job | peer | 2,000 | 2.00 | 1,500 |  |  |  |",
            "| job | broken | | | | | | **failed** |");
  }

  @Test
  void judgesACostByTheFloor() {
    var target = new Target.NearFloor(1.5);
    Map<String, Figures> results = Map.of("floor", new Figures(100, 0));
    assertThat(target.verdict(new Figures(150, 0), results)).isEqualTo("met (1.50)");
    assertThat(target.verdict(new Figures(151, 0), results)).isEqualTo("**missed** (1.51)");
  }

  @Test
  void namesEachContenderOnce() {
    List<String> ids =
        Contests.all().stream().flatMap(c -> c.entries().stream().map(c::id)).toList();

    assertThat(ids).doesNotHaveDuplicates().contains("read ad: Platen");
  }
}
