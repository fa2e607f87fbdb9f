import type { JSX } from 'preact';
import { PICTURE_NAMES } from '#text/common.ts';
import { PICTURES, type PictureName } from '../../../shared/game/pictures.ts';
import { Choice } from '../../ui/controls.tsx';
import { drawMan } from './draw-man.tsx';
import './picture-choice.css';

const UNPLAYED = { rules: { budget: 6 }, remaining: 6, status: 'playing' } as const;

interface PictureChoiceProps {
  label: string;
  value: PictureName;
  onChange(picture: PictureName): void;
}

export function PictureChoice(props: PictureChoiceProps): JSX.Element {
  const preview = (picture: PictureName): JSX.Element => (
    <>
      {drawMan(picture, UNPLAYED)}
      {PICTURE_NAMES[picture]}
    </>
  );
  return <Choice {...props} options={PICTURES} nameOf={preview} />;
}
