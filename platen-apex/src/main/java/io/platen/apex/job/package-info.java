/** The application behind {@code platen run}: files in, a directory of results out. */
@NullMarked
package io.platen.apex.job;

import org.jspecify.annotations.NullMarked;
