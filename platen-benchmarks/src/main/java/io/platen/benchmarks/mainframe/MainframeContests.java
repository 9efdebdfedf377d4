package io.platen.benchmarks.mainframe;

import io.platen.Platen;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.read.ReadContests;
import io.platen.benchmarks.write.WriteContests;
import io.platen.schema.Schema;
import java.util.List;

/** Between the bytes of fixed EBCDIC records and Java records. */
public final class MainframeContests {
  private MainframeContests() {}

  public static Contest reading() {
    return new Contest("read EBCDIC")
        .add("Platen", Role.PLATEN, () -> platen(file()), MainframeContests::check)
        .target(ReadContests.NEAR_FLOOR)
        .add("Cobrix", Role.PEER, () -> Cobrix.reader(file()), MainframeContests::check)
        .add("plain JDK", Role.YARDSTICK, () -> ByHand.reader(file()), MainframeContests::check)
        .add("floor", Role.YARDSTICK, Floor::contender, MainframeContests::check);
  }

  /** No peer: this Cobrix does not write. */
  public static Contest writing() {
    return WriteContests.alone(
        "write EBCDIC",
        () -> Platen.writer(Schema.parse(Posting.COPYBOOK)),
        () -> new Postings(Contest.RECORDS).values(),
        MainframeContests::file);
  }

  private static byte[] file() {
    return new Postings(Contest.RECORDS).file();
  }

  private static Contender platen(byte[] file) {
    return ReadContests.reading(
        Platen.reader(Schema.parse(Posting.COPYBOOK)).as(Posting.class), file);
  }

  private static void check(List<Object> results) {
    List<Posting> expected = new Postings(Contest.RECORDS).values();
    Contest.expect("records", results.size(), expected.size());
    for (int i = 0; i < expected.size(); i++) {
      Contest.expect("record " + i, results.get(i), expected.get(i));
    }
  }
}
