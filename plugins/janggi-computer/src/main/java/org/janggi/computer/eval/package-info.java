/** What a position is worth: fitted terms for pieces, reach and threats, and a small network. */
@NullMarked
package org.janggi.computer.eval;

import org.jspecify.annotations.NullMarked;
