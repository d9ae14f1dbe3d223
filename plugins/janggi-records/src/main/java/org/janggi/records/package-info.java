/** The record formats of other programs, and the command that converts between them. */
@NullMarked
package org.janggi.records;

import org.jspecify.annotations.NullMarked;
