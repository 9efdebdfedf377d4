/** Gets local files onto the disk itself, so that they outlast a power cut. */
@NullMarked
package io.platen.disk;

import org.jspecify.annotations.NullMarked;
