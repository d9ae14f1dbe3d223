/** The built-in engine. */
@NullMarked
package org.janggi.computer.search;

import org.jspecify.annotations.NullMarked;
