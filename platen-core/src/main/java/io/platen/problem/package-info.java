/** What is wrong with a record, as a value, and the policies that say what happens next. */
@NullMarked
package io.platen.problem;

import org.jspecify.annotations.NullMarked;
