/** The page that {@code platen check --report} writes. */
@NullMarked
package io.platen.cli.report;

import org.jspecify.annotations.NullMarked;
