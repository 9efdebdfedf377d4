package io.platen.internal.bind;

import io.platen.internal.compile.Step;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Member;
import io.platen.internal.row.Cells;
import io.platen.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes a group's values from a map. A key that is left out is a value that is not given; a key
 * that no field has is an error.
 *
 * @param path that of the group, with its dot
 * @param typed whether the map may name its type
 */
record MapTaker(
    List<Member> members,
    List<Step<Object>> steps,
    List<String> names,
    Map<String, Integer> indexes,
    String path,
    boolean typed)
    implements Step<Object> {

  static MapTaker of(List<Member> members, List<Step<Object>> steps, String path, boolean typed) {
    List<String> names = members.stream().map(Member::name).toList();
    Map<String, Integer> indexes = new HashMap<>();
    names.forEach(name -> indexes.put(name, indexes.size()));
    return new MapTaker(members, steps, names, indexes, path, typed);
  }

  @Override
  public void run(Cells cells, Object value, int at, int slot) {
    Map<?, ?> map = (Map<?, ?>) value;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      String key = String.valueOf(entry.getKey());
      Integer exact = indexes.get(key);
      if (exact == null && typed && key.equals(Schema.TYPE_KEY)) {
        continue;
      }
      int index = exact != null ? exact : loosely(key, map, cells);
      if (index < 0) {
        return;
      }
      Member member = members.get(index);
      if (entry.getValue() != null) {
        steps.get(index).run(cells, entry.getValue(), 0, slot + member.slot());
      } else if (member.shape() instanceof Field) {
        cells.put(slot + member.slot(), 0, Cells.MARKED);
      }
    }
  }

  /**
   * The field that a key means but for letter case and separators; -1 if there is none, or two keys
   * do.
   */
  private int loosely(String key, Map<?, ?> map, Cells cells) {
    int index = Names.indexOf(key, names);
    if (index < 0) {
      ShapeFaults.unknown(cells, path, key, names);
      return -1;
    }
    List<String> keys = map.keySet().stream().map(String::valueOf).toList();
    int only = Names.indexOf(names.get(index), keys);
    if (only < 0 || !keys.get(only).equals(key)) {
      ShapeFaults.givenTwice(cells, path + names.get(index));
      return -1;
    }
    return index;
  }
}
