/**
 * What follows from the sequence of records: states, order, parents and control totals. {@link
 * io.platen.control.Sequencer} applies it to reading, and {@link io.platen.control.Composer} to
 * writing.
 */
@NullMarked
package io.platen.control;

import org.jspecify.annotations.NullMarked;
