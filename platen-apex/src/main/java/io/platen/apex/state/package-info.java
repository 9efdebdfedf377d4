/** Keeps operators' checkpoints readable from release to release. */
@NullMarked
package io.platen.apex.state;

import org.jspecify.annotations.NullMarked;
