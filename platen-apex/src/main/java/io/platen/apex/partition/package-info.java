/** Changes an operator's number of partitions while it runs, without losing a tuple. */
@NullMarked
package io.platen.apex.partition;

import org.jspecify.annotations.NullMarked;
