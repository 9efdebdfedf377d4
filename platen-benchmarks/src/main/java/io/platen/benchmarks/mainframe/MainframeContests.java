package io.platen.benchmarks.mainframe;

import io.platen.Platen;
import io.platen.RecordReader;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.schema.Schema;
import java.io.ByteArrayInputStream;
import java.util.List;

/** From the bytes of fixed EBCDIC records to Java records. */
public final class MainframeContests {
  private MainframeContests() {}

  public static List<Contest> all() {
    return List.of(
        new Contest("read EBCDIC")
            .add("Platen", Role.PLATEN, () -> platen(file()), MainframeContests::check)
            .add("Cobrix", Role.PEER, () -> Cobrix.reader(file()), MainframeContests::check)
            .add("plain JDK", Role.YARDSTICK, () -> ByHand.reader(file()), MainframeContests::check)
            .add("floor", Role.YARDSTICK, Floor::contender, MainframeContests::check));
  }

  private static byte[] file() {
    return new Postings(Contest.RECORDS).file();
  }

  private static Contender platen(byte[] file) {
    RecordReader<Posting> reader = Platen.reader(Schema.parse(Posting.COPYBOOK)).as(Posting.class);
    return sink -> {
      try (var records = reader.open(new ByteArrayInputStream(file))) {
        records.forEach(sink);
      }
    };
  }

  private static void check(List<Object> results) {
    List<Posting> expected = new Postings(Contest.RECORDS).values();
    Contest.expect("records", results.size(), expected.size());
    for (int i = 0; i < expected.size(); i++) {
      Contest.expect("record " + i, results.get(i), expected.get(i));
    }
  }
}
