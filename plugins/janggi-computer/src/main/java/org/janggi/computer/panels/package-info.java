/** What the Analysis and Coach windows share. */
@NullMarked
package org.janggi.computer.panels;

import org.jspecify.annotations.NullMarked;
