<?php
/**
 * Plugin Name: Hold to Jump
 * Description: Adds the [hold-to-jump] shortcode, for playable figures of how video games jump.
 * Version: 1.1.0
 * Requires PHP: 7.4
 * License: MIT
 */

defined( 'ABSPATH' ) || exit;

// Authors can't choose this, as it would let them run any script.
const HOLD_TO_JUMP_SITE = 'https://example.org/jump/';

const HOLD_TO_JUMP_ATTRIBUTES = array( 'id', 'scene', 'models', 'show', 'course', 'level', 'activity', 'input', 'controls', 'loop', 'theme' );

/** Makes CSS of steps such as "234 546:322": 234 pixels, and 322 in a column of 546 or more. */
function hold_to_jump_style( string $steps ): string {
	preg_match_all( '/(?:(\d{1,4}):)?(\d{1,4})/', $steps, $found, PREG_SET_ORDER );
	$terms = array();
	$last  = 0;
	foreach ( $found as [ , $width, $height ] ) {
		$terms[] = $terms
			? sprintf( 'clamp(0px,100cqw - %dpx,1px)*%d', (int) $width - 1, $height - $last )
			: sprintf( '%dpx', $height );
		$last    = $height;
	}
	return $terms ? 'display:block;height:calc(' . implode( ' + ', $terms ) . ')' : '';
}

/** @param array<string|int, string>|string $given WordPress gives '' for no attributes. */
function hold_to_jump_shortcode( $given ): string {
	$given = (array) $given + array(
		'theme'  => 'page',
		'height' => '',
		'title'  => 'Play this in Hold to Jump',
	);
	// A bare word, as in [hold-to-jump loop], comes with a number for its name.
	if ( in_array( 'loop', array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ), true ) ) {
		$given['loop'] = 'true';
	}
	$known   = array_merge( HOLD_TO_JUMP_ATTRIBUTES, array( 'title', 'height', 'width' ) );
	$unknown = array_diff( array_filter( array_keys( $given ), 'is_string' ), $known );
	if ( $unknown ) {
		return sprintf( '<p>hold-to-jump has no "%s". Use one of: %s.</p>', esc_html( reset( $unknown ) ), implode( ', ', $known ) );
	}
	$attributes = '';
	foreach ( array_intersect_key( $given, array_flip( HOLD_TO_JUMP_ATTRIBUTES ) ) as $name => $value ) {
		// A minifier would drop the values of these two.
		$prefix      = in_array( $name, array( 'controls', 'loop' ), true ) ? 'data-' : '';
		$attributes .= sprintf( ' %s%s="%s"', $prefix, $name, esc_attr( $value ) );
	}
	$page = isset( $given['scene'] ) ? 'workbench.html#scene=' . rawurlencode( $given['scene'] ) : '';

	wp_enqueue_script( 'hold-to-jump', HOLD_TO_JUMP_SITE . 'hold-to-jump.js', array(), null, true );
	return sprintf(
		'<div style="container-type:inline-size;width:100%%;margin:1em auto%s"><hold-to-jump%s style="%s"><a href="%s">%s</a></hold-to-jump></div>',
		isset( $given['width'] ) ? sprintf( ';max-width:%dpx', max( 280, (int) $given['width'] ) ) : '',
		$attributes,
		hold_to_jump_style( $given['height'] ),
		esc_url( HOLD_TO_JUMP_SITE . $page ),
		esc_html( $given['title'] )
	);
}

function hold_to_jump_as_module( string $tag, string $handle, string $src ): string {
	return 'hold-to-jump' === $handle ? wp_get_script_tag( array( 'type' => 'module', 'src' => $src ) ) : $tag;
}

add_shortcode( 'hold-to-jump', 'hold_to_jump_shortcode' );
add_filter( 'script_loader_tag', 'hold_to_jump_as_module', 10, 3 );
