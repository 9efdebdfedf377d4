/** Submits an Apex application to YARN, and lets its master run on Java 17. */
@NullMarked
package io.platen.apex.yarn;

import org.jspecify.annotations.NullMarked;
