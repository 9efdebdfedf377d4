/** Times the command as a whole process, start-up included. */
@NullMarked
package io.platen.benchmarks.command;

import org.jspecify.annotations.NullMarked;
