// The pictures that the manifest names. `npm run images` makes each of them in web/public/.

export const ICONS = [
  { file: 'icon-192.png', size: 192, purpose: 'any' },
  { file: 'icon-512.png', size: 512, purpose: 'any' },
  { file: 'icon-maskable.png', size: 512, purpose: 'maskable' },
] as const;

export const FORM_FACTORS = {
  narrow: { width: 390, height: 780, scale: 2 },
  wide: { width: 1280, height: 800, scale: 1 },
} as const;

export type FormFactor = keyof typeof FORM_FACTORS;

const SCENES = ['word', 'hangman'] as const;

export type Scene = (typeof SCENES)[number];

export const SCREENSHOTS = (Object.keys(FORM_FACTORS) as FormFactor[]).flatMap((formFactor) =>
  SCENES.map((scene) => ({
    file: `screenshots/${scene}-${formFactor}.png`,
    scene,
    formFactor,
  })),
);
