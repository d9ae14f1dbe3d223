/** The built-in engine on the command line. */
@NullMarked
package org.janggi.computer.uci;

import org.jspecify.annotations.NullMarked;
