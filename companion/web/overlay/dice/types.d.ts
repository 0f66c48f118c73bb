export type Vector = number[];
/** Three rows. */
export type Rotation = Vector[];
export type Pose = { x: number; y: number; height: number; rotation: Rotation };
export type Facet = { points: Vector[]; normal: Vector };
export type Face = Facet & { centre: Vector; up: Vector; right: Vector };
export type Solid = { faces: Face[]; bevels: Facet[]; text: number; tilt: number };

/** A die as it is drawn. */
export interface Body {
  solid: Solid;
  /** One for each face. It lands on the first. */
  labels: string[];
  colour: string;
  font: string;
}
