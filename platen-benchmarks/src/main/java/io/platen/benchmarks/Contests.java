package io.platen.benchmarks;

import io.platen.benchmarks.mainframe.MainframeContests;
import io.platen.benchmarks.nacha.NachaContest;
import io.platen.benchmarks.read.FramingContests;
import io.platen.benchmarks.read.OperatorContests;
import io.platen.benchmarks.read.ReadContests;
import io.platen.benchmarks.write.WriteContests;
import java.util.ArrayList;
import java.util.List;

/** Every contest. Making the list is cheap: data is generated when a contender is prepared. */
final class Contests {
  private Contests() {}

  static List<Contest> all() {
    List<Contest> all = new ArrayList<>();
    all.addAll(ReadContests.all());
    all.addAll(OperatorContests.all());
    all.addAll(FramingContests.all());
    all.addAll(MainframeContests.all());
    all.add(NachaContest.create());
    all.addAll(WriteContests.all());
    return all;
  }

  static Contender prepare(String id) throws Exception {
    for (Contest contest : all()) {
      for (Contest.Entry entry : contest.entries()) {
        if (id.equals(id(contest, entry))) {
          return entry.prepare().call();
        }
      }
    }
    throw new IllegalArgumentException("no contender " + id);
  }

  static String id(Contest contest, Contest.Entry entry) {
    return contest.name() + ": " + entry.name();
  }
}
