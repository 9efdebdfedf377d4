/**
 * Runs an Apex application inside this JVM, to its end. Start at {@link
 * io.platen.apex.embedded.EmbeddedApex}.
 */
@NullMarked
package io.platen.apex.embedded;

import org.jspecify.annotations.NullMarked;
