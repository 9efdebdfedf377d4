package io.platen.group;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of one group.
 *
 * @param header null if the group has none, as is {@code trailer}
 * @param records all of its good records in file order, with header, trailer and inner groups'
 * @param groups the groups directly within it
 * @param rejected how many of its records were bad, and came out as problems instead
 */
public record RecordGroup<T>(
    String name,
    @Nullable T header,
    @Nullable T trailer,
    List<T> records,
    List<RecordGroup<T>> groups,
    int rejected) {}
