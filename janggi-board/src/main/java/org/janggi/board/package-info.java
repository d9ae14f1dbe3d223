/** The board window. It looks the services up and hands them to its parts. */
@NullMarked
package org.janggi.board;

import org.jspecify.annotations.NullMarked;
