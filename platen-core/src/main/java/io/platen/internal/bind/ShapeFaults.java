package io.platen.internal.bind;

import io.platen.internal.layout.Repeat;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import io.platen.problem.Code;
import java.util.List;

/**
 * Refuses a record to be written whose names or nesting do not fit the schema, unless a field is
 * already at fault.
 */
public final class ShapeFaults {
  private ShapeFaults() {}

  /** {@code prefix} is the path of the group that has these names, with its dot. */
  public static void unknown(Cells cells, String prefix, String key, List<String> names) {
    String reason = "the schema has no field " + Quoting.quote(prefix + key);
    refuse(cells, Code.UNKNOWN_FIELD, reason + Spelling.hint(key, names));
  }

  public static void givenTwice(Cells cells, String path) {
    refuse(cells, Code.UNKNOWN_FIELD, "field \"" + path + "\" is given twice");
  }

  public static void noGroup(Cells cells, String path) {
    String what = "\" is a group, and needs an object with its fields";
    refuse(cells, Code.UNBINDABLE, "field \"" + path + what);
  }

  public static void noList(Cells cells, String path) {
    refuse(cells, Code.UNBINDABLE, "field \"" + path + "\" is a repeat, and needs a list");
  }

  /** Stores a repeat's count; false if it takes no such number of items. */
  public static boolean count(Cells cells, int slot, Repeat repeat, String path, int count) {
    if (count < repeat.min() || count > repeat.max()) {
      String takes = (repeat.min() < repeat.max() ? repeat.min() + " to " : "") + repeat.max();
      refuse(
          cells, Code.BAD_COUNT, "field \"" + path + "\" takes " + takes + " items, not " + count);
      return false;
    }
    cells.put(slot, count, 0);
    return true;
  }

  static void refuse(Cells cells, Code code, String reason) {
    if (!cells.failed()) {
      cells.failRecord(new Fault(code, reason));
    }
  }
}
