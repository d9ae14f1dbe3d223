/** The commands that train the computer and measure it. */
@NullMarked
package org.janggi.lab;

import org.jspecify.annotations.NullMarked;
